package app

import (
	"slices"
	"strings"
	"time"

	"monsterm/engine/internal/edit/manual"
	"monsterm/engine/internal/ui/screen"
	"monsterm/engine/internal/ui/view"
)

// manualScreen is the page on which the manual is read.
type manualScreen struct {
	app     *App
	sheet   *sheet
	earlier []*sheet // that links have been followed from
}

// sheet is one text of Markdown, and how far it has been read.
type sheet struct {
	*view.Reader
	title, text string
	topic       manual.Topic // is scrolled to when the text is laid out
	columns     int          // that it has been laid out for
}

func topicSheet(topic manual.Topic) *sheet {
	title := "The manual: " + strings.TrimSuffix(topic.Page, ".md")
	return &sheet{Reader: &view.Reader{}, title: title, text: manual.Text(topic.Page), topic: topic}
}

func openManual(a *App, topic manual.Topic) {
	a.stack.push(&manualScreen{app: a, sheet: topicSheet(topic)})
}

// openLessonText shows a lesson's text from where it was last read.
func openLessonText(a *App, l *lessonScreen) {
	a.stack.push(&manualScreen{app: a, sheet: &sheet{Reader: &l.Reading, title: l.Title, text: l.Text}})
}

// manualCommand is only in the menu, since terminals and games have taken the keys that are left.
func manualCommand(a *App) command {
	return command{
		name: "manual", label: "The manual",
		when: always, do: func() { openManual(a, manual.Topic{Page: manual.Contents}) },
	}
}

func (m *manualScreen) commands() commandTable {
	s := m.sheet
	return commandTable{
		{name: "close", keys: keys("esc", "q", "ctrl-q", "f1", "f6"), bar: "Close", when: always, do: m.close},
		{name: "link", keys: keys("tab"), bar: "Link", when: len(s.Links) > 0, do: func() { s.MoveLink(1) }},
		{keys: keys("shift-tab"), when: always, do: func() { s.MoveLink(-1) }},
		{name: "follow", keys: keys("enter", "right"), bar: "Follow", when: s.Link != 0, do: m.follow},
		{name: "back", keys: keys("left", "backspace"), bar: "Back", when: m.earlier != nil, do: m.goBack},
		{name: "contents", keys: keys("c"), bar: "Contents",
			when: always, do: func() { m.turnTo(topicSheet(manual.Topic{Page: manual.Contents})) }},
		{name: "search", keys: keys("/", "ctrl-f"), bar: "Search", when: always, do: m.askToSearch},
	}
}

func (m *manualScreen) press(event screen.Event) bool {
	s := m.sheet
	switch {
	case m.commands().run(event.Key):
	case event.Key == "click" && s.LinkAt(event.X, event.Y) != 0:
		s.Link = s.LinkAt(event.X, event.Y)
		m.follow()
	case s.isList() && lineKeys[event.Key] != 0:
		s.MoveLink(lineKeys[event.Key])
	default:
		scrollReader(s.Reader, event.Key)
	}
	return true
}

// scrollReader reports whether a key is one that scrolls.
func scrollReader(r *view.Reader, key string) bool {
	lines := listMoves[key]
	switch {
	case key == " ":
		lines = r.PageLines()
	case pageKeys[key] != 0:
		lines = pageKeys[key] * r.PageLines()
	case strings.HasPrefix(key, "wheel-"):
		lines *= wheelLines
	}
	r.Top += lines
	return lines != 0
}

// isList reports whether the sheet has nothing but links, so that the arrows go through those.
func (s *sheet) isList() bool { return s.topic.Page == manual.Contents }

func (m *manualScreen) close() { m.app.stack.remove(m) }

func (m *manualScreen) turnTo(next *sheet) {
	m.earlier = append(m.earlier, m.sheet)
	m.sheet = next
}

func (m *manualScreen) goBack() {
	last := len(m.earlier) - 1
	m.sheet = m.earlier[last]
	if m.earlier = m.earlier[:last]; last == 0 {
		m.earlier = nil
	}
}

func (m *manualScreen) follow() {
	link := m.sheet.Links[m.sheet.Link-1]
	if topic, found := manual.Follow(m.sheet.topic.Page, link); found {
		m.turnTo(topicSheet(topic))
	} else {
		followLink(m.app, link)
	}
}

// followLink is for a link in a text that is no page of the manual.
func followLink(a *App, link string) {
	if topic, found := manual.Follow("", link); found {
		openManual(a, topic)
	} else if strings.Contains(link, "://") {
		openDialog(a, "Not in the manual", "This is on the web: "+link)
	} else {
		openDialog(a, "Not in the manual", "This is in monsterm's source: "+strings.TrimLeft(link, "./"))
	}
}

func (m *manualScreen) askToSearch() {
	openPrompt(m.app, "Search", "Find which words in the manual?", "", func(words string) {
		found := topicSheet(manual.Topic{Page: manual.Contents})
		found.title, found.text = "The manual: "+words, manual.Search(words)
		m.turnTo(found)
	})
}

func (m *manualScreen) draw(f *screen.Frame) {
	const widest = 100 // Longer lines are hard to read.
	s, body := m.sheet, f.Inset(0, 1)
	if columns := min(view.ProseColumns(body), widest); columns != s.columns {
		s.layOut(columns)
	}
	view.DrawTitle(f, s.title)
	s.Draw(f, body)
}

// layOut also scrolls to the sheet's topic, and points at it.
func (s *sheet) layOut(columns int) {
	s.columns = columns
	s.Prose = view.Markdown(s.text, columns)
	if s.isList() {
		s.Link = min(max(1, s.Link), len(s.Links))
	}
	heading := slices.IndexFunc(s.Lines, func(l view.Line) bool {
		return l.Heading != "" && manual.Anchor(l.Heading) == s.topic.Heading
	})
	if heading < 0 {
		return
	}
	s.Top, s.Marked = heading, heading+1
	row := slices.IndexFunc(s.Lines[heading:], func(l view.Line) bool { return l.Row != "" && l.Row == s.topic.Row })
	if row >= 0 {
		const linesAbove = 8
		s.Top, s.Marked = heading+max(0, row-linesAbove), heading+row+1
	}
}

func (m *manualScreen) keyBar() []view.Hint { return m.commands().keyBar() }
func (m *manualScreen) helpIntro() string   { return "" }
func (m *manualScreen) due() time.Time      { return time.Time{} }
func (m *manualScreen) tick()               {}
func (m *manualScreen) watched() *watcher   { return nil }
func (m *manualScreen) takeEdits()          {}
func (m *manualScreen) resume()             {}
