# arc-evolve program, format 1
background(black)
then paint {
  objects(mixed) | each(cutout | within {
    background(colour)
    then clear | paint {
      blue where bar(1, up);
    }
    then paint {
      complete_to([1.../.1../..1./...1], exact) where not contours(straight, earlier | colours);
      complete_to([1../.1./..1], exact) where earlier | box and earlier | trail(up, 1);
    }
  } | solid) | union;
}
