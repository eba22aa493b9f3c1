background(black)
then paint {
  prolong where prolong | connect(straight) | ring(all);
  yellow where prolong | connect(straight);
}
