background(black)
then facing(drop(grey) | grain) {
  drop(grey) | split_colours | sort(reach(right), ascending) | chart(scene | drop(grey) | colours, down)
}
