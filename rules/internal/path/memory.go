package path

// A sparse is an array as large as the map, of which a search uses little. It
// is cleared in the time that it took to fill.
type sparse[T comparable] struct {
	at      []T
	touched []int32
}

func (s *sparse[T]) set(i int, value T) {
	var zero T
	if s.at[i] == zero {
		s.touched = append(s.touched, int32(i))
	}
	s.at[i] = value
}

func (s *sparse[T]) reset(size int) {
	var zero T
	for _, i := range s.touched {
		s.at[i] = zero
	}
	s.touched = s.touched[:0]
	if cap(s.at) < size {
		s.at = make([]T, size)
	}
	s.at = s.at[:size]
}

// A queue hands out items in order of a small cost.
type queue struct{ buckets [][]int32 }

func (q *queue) reset() { q.buckets = q.buckets[:0] }

func (q *queue) push(cost, item int) {
	for n := len(q.buckets); n <= cost; n++ {
		if n < cap(q.buckets) {
			q.buckets = q.buckets[:n+1]
			q.buckets[n] = q.buckets[n][:0]
		} else {
			q.buckets = append(q.buckets, nil)
		}
	}
	q.buckets[cost] = append(q.buckets[cost], int32(item))
}

// reuse lengthens a list of pointers by one, with the thing that was there before if there was one.
func reuse[T any](list []*T) []*T {
	if n := len(list); n < cap(list) && list[:n+1][n] != nil {
		return list[:n+1]
	}
	return append(list, new(T))
}
