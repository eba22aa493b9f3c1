background(black)
then paint {
  zones | union | tint(scene | furthest(up)) where scene;
  zones | union | tint(scene | furthest(left));
}
