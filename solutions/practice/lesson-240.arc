background(black)
then panels | overlay(one)
