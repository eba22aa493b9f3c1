# arc-evolve program, format 1
background(black)
then paint {
  zones | sort(reach(right), ascending) | dye(scene) | union;
}
