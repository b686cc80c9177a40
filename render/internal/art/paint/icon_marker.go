package paint

func init() {
	icons["pen"] = icon{
		lines: all(pts(-6, 2, 4, -8, 8, -4, -2, 6, -6, 2), pts(1, 9, 9, 9)),
		fills: all(pts(-7, 2, -2, 7, -10, 10)),
	}
}
