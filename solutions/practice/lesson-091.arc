background(black)
then panels | overlay(most)
