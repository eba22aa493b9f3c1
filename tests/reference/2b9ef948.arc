background(black)
then objects(mixed) | filter(colours, smallest) | top | carry(rest | drop(grey) | drop(yellow), rest | keep(yellow)) | against(rarest) | keep(yellow) | add(spokes(diagonal))
