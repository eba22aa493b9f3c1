background(black)
then clear | paint {
  blue where objects(plain) | filter(area, largest) | union;
  red where objects(plain) | filter(area, smallest) | union;
}
