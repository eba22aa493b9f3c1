background(black)
then paint {
  azure where add(link(straight, scene)) | recolour(azure) | interior(straight) and not scene;
}
