background(black)
then panels | overlay(any)
