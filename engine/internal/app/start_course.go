package app

import (
	"fmt"
	"strings"

	"monsterm/engine/internal/learn/tutor"
)

// courseItems has the name of the course that each of these items of the start screen opens.
var courseItems = map[string]string{"Learn Lua": "lua", "Tutorial": tutor.DefaultCourse, "Make a game": "roguelike"}

// showCourse says whom a course is for and what it holds, so that a reader can choose one.
func (s *startScreen) showCourse(name string) error {
	work, err := tutor.Open(s.options.Disk, name, "")
	if err != nil {
		return err
	}
	titles := make([]string, len(work.Chapters))
	for i, ch := range work.Chapters {
		titles[i] = ch.Title
	}
	s.Title = work.Title
	s.Picture = fmt.Sprintf("**%s**\n\n%d chapters: %s.", work.About, len(titles), strings.Join(titles, "; "))
	s.About = fmt.Sprintf("Enter starts it. Your work goes into the folder '%s'.", work.Dir)
	if passed := work.PassCount(); passed > 0 {
		s.About = fmt.Sprintf("You have passed %d. Enter goes on with chapter %v.", passed, work.Current())
	} else if work.Current().Number > 1 {
		s.About = fmt.Sprintf("Enter goes on with chapter %v.", work.Current())
	}
	return nil
}
