# arc-evolve program, format 1
background(black)
then under(blocks) {
  complete_to([8../4../442], turned)
}
