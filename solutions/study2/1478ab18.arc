# arc-evolve program, format 1
background(orange)
then paint {
  azure where not connect(straight) and outline and not scene;
  azure where connect(scene | pointing | quarter_turn);
}
