# arc-evolve program, format 1
background(orange)
then paint {
  interior(all) | connect(all);
  drop(colour) | connect(all) | trim | interior(straight) where objects(plain) | each(spokes(diagonal)) | union;
}
then paint {
  prolong where ring(straight);
}
