"""`/my-box/`: a child's own box at home, which the household keeps. It needs no account."""
