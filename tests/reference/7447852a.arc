background(black)
then paint {
  yellow where regions | sort(reach(left), descending) | having(index | modulo(3), is, 1) | union;
}
