# arc-evolve program, format 1
background(orange)
then clear | paint {
  interior(all);
  specks | spread([111111111/111111111/111111111/111111111/1111.1111/111111111/111111111/111111111/111111111]);
  specks;
}
