background(black)
then paint {
  objects(plain) | filter(margin, commonest) | sort(hole_count, ascending) | pass_colours(reversed) | union;
}
