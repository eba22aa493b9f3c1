# arc-evolve program, format 1
background(black)
then paint {
  objects(nested) | each(cutout | within {
    paint {
      link(straight, scene | specks);
    }
    then paint {
      rarest where holes | main;
    }
  } | solid) | union;
}
