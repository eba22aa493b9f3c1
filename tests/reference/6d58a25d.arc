background(black)
then paint {
  main | rest | inside(scene | main | ray(down)) | trail(vertical, 1) where main | ray(down) and not scene;
}
