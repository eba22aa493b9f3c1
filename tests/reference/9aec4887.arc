background(black)
then drop(azure) | crop
then paint {
  earlier | keep(azure) | centre_on(scene) | tint(scene);
  earlier | keep(azure) | centre_on(scene);
}
