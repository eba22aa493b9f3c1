paint {
  mirror(top_bottom) where not alternate(right, 2);
}
