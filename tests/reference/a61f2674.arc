background(black)
then clear | paint {
  blue where main;
  red where objects(plain) | filter(area, smallest) | union;
}
