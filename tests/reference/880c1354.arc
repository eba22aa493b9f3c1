background(orange)
then paint {
  drop(yellow) | objects(plain) | sort(angle, ascending) | pass_colours(forward) | union;
}
