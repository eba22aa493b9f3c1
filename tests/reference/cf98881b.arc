background(black)
then panels | reverse | overlay(any)
