package maps

import (
	"io/fs"
	"path"
	"strings"

	"knockback/assets"
	"knockback/rules/scenario"
)

// Lessons lists the built-in lessons in order, beginning with the tour of the controls.
func Lessons() []BuiltIn {
	var all []BuiltIn
	for _, file := range lessonFiles() {
		written, _ := loadLesson(file) // The tests take every one.
		all = append(all, described(lessonName(file), written, Difficulty{}))
	}
	return all
}

// LoadLesson is Load, but knows the built-in lessons' names too.
func LoadLesson(nameOrPath string) (scenario.Node, error) {
	for _, file := range lessonFiles() {
		if lessonName(file) == nameOrPath {
			return loadLesson(file)
		}
	}
	return Load(nameOrPath)
}

func lessonFiles() []string {
	files, _ := fs.Glob(assets.Lessons, "lessons/*"+extension) // Only a malformed pattern fails.
	return files
}

func lessonName(file string) string {
	_, name, _ := strings.Cut(stem(path.Base(file)), "-")
	return name
}

func loadLesson(file string) (scenario.Node, error) {
	return parseEmbedded(assets.Lessons, file, lessonName(file))
}
