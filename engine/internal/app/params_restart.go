package app

import (
	"slices"
	"strings"

	"monsterm/engine/internal/session"
)

// carriedParam is a change that a restart keeps, so that the game's start sees it too.
type carriedParam struct {
	session.Parameter
	replaced string // the text of the map's own value
}

// inherit takes over from the panel of the game that is being restarted.
func (p *paramPanel) inherit(old *paramPanel) {
	p.Chosen = old.Chosen
	p.carried = old.carried
	if !old.isOffered() {
		return
	}
	p.carried = nil
	for _, now := range old.all() {
		if first := old.firstOf(now).Text(); first != now.Text() {
			p.carried = append(p.carried, carriedParam{now, first})
		}
	}
}

// carryInto loads a map again with the changes that have been kept, as if --set had given them. A value that has
// since been edited in the map's file is the later word, and stands.
func (p *paramPanel) carryInto(setup *session.Setup) (*session.Setup, error) {
	p.first = setup.Map.Param
	p.carried = slices.DeleteFunc(slices.Clone(p.carried), func(c carriedParam) bool {
		first, found := session.FindParameter(p.first, c.Name)
		return !found || first.Text() != c.replaced
	})
	if len(p.carried) == 0 {
		return setup, nil
	}
	var settings []string
	for _, c := range p.carried {
		settings = append(settings, string(c.Key()))
	}
	return session.Load(p.game.options.With(settings))
}

func (p *paramPanel) tellOfCarried() {
	var kept []string
	for _, c := range p.carried {
		kept = append(kept, c.Name+" = "+c.Text())
	}
	if kept != nil {
		p.game.app.driver.showTip("This round keeps " + strings.Join(kept, ", ") + ". A shows the parameters.")
	}
}
