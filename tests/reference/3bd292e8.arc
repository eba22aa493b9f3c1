background(orange)
then paint {
  regions | sort(reach(up_right), ascending) | dye([53]) | union;
}
