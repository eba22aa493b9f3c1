background(yellow)
then within {
  paint {
    holes | substitute(scene, turned);
  }
} | window(scene | main | crop | solid)
