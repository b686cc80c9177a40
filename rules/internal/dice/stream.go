package dice

// stream is the dice of one roll: SplitMix64, which is the same everywhere.
type stream struct {
	state uint64
	blind bool
}

func (s *stream) mix(n uint64) uint64 {
	s.state += n + 0x9e3779b97f4a7c15
	z := s.state
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	s.state = z ^ z>>31
	return s.state
}

func (s *stream) die(sides int) int {
	if s.blind {
		return 1
	}
	return int(s.mix(0)%uint64(sides)) + 1
}

func (s *stream) roll(d Dice) Roll {
	faces := make([]int, (d.Halves+1)/2)
	for i := range faces {
		faces[i] = s.die(6)
	}
	return d.read(faces)
}
