background(black)
then facing(grain) {
  strips(horizontal) | each(colours { 3: swap(colour_at(left), colour_at(right)) | drop(scene | colour) | gather(scene | keep(colour)), _: self }) | union | add(scene | keep(colour))
}
