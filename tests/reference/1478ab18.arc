background(colour)
then paint {
  azure where corners | outside(scene) | add(sight(straight)) | hull | edge(straight) and not scene;
}
