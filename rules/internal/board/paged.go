package board

import (
	"iter"
	"slices"
)

const pageSize = 256

// A paged is an array that boards share page by page, so that changing a few
// values costs a few pages however long it is.
type paged[T comparable] []*[pageSize]T

func (p paged[T]) at(i int) T { return p[uint(i)/pageSize][uint(i)%pageSize] }

// filled makes a paged with room for count values, all alike.
func filled[T comparable](count int, value T) paged[T] {
	page := new([pageSize]T)
	for i := range page {
		page[i] = value
	}
	return slices.Repeat(paged[T]{page}, (count+pageSize-1)/pageSize)
}

// first yields that many values, with their indexes.
func (p paged[T]) first(count int) iter.Seq2[int, T] {
	return func(yield func(int, T) bool) {
		for i := range count {
			if !yield(i, p.at(i)) {
				return
			}
		}
	}
}

// set changes a value in a paged that began as a copy of from, which stays as
// it was. An index just past the last page adds a page.
func (p *paged[T]) set(from paged[T], i int, value T) {
	n := i / pageSize
	if n < len(*p) && p.at(i) == value {
		return
	}
	if len(from) > 0 && &from[0] == &(*p)[0] {
		*p = slices.Clone(from)
	}
	switch {
	case n == len(*p):
		*p = append(*p, new([pageSize]T))
	case n < len(from) && (*p)[n] == from[n]:
		own := *from[n]
		(*p)[n] = &own
	}
	(*p)[n][i%pageSize] = value
}

// differences yields the indexes, in the pages that both have, at which two differ.
func (p paged[T]) differences(other paged[T]) iter.Seq[int] {
	return func(yield func(int) bool) {
		for n := range min(len(p), len(other)) {
			for i := 0; p[n] != other[n] && i < pageSize; i++ {
				if p[n][i] != other[n][i] && !yield(n*pageSize+i) {
					return
				}
			}
		}
	}
}

// A chain is a list that grows at its head, so that boards share its tail.
type chain[T any] struct {
	value T
	rest  *chain[T]
}
