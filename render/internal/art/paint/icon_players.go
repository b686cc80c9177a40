package paint

func init() {
	icons["tv"] = icon{lines: all(pts(-10, -8, 10, -8, 10, 4, -10, 4, -10, -8), pts(-5, 9, 5, 9))}
	icons["fog"] = icon{lines: all(pts(-6, -6, 9, -6), pts(-10, 0, 1, 0), pts(6, 0, 10, 0), pts(-8, 6, 6, 6))}
}
