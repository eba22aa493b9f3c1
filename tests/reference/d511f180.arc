background(black)
then swap(grey, azure)
