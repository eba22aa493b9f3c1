background(colour)
then paint {
  zones | each(within {
    background(colour)
    then complete_to(self, exact)
  } | solid) | union;
}
