background(black)
then paint {
  yellow where keep(azure) | ray(vertical) and keep(red) | ray(horizontal);
  prolong;
}
