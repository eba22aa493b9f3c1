background(black)
then paint {
  gaps | find(scene | keep(rarest) | holes, recoloured) | ring(all) | recolour(scene | rarest);
}
