background(black)
then paint {
  drop(blue) | drop(red) | split_colours | sort(angle, ascending) | pass_colours(backward) | union;
}
