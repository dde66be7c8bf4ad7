package lint

import (
	"cmp"
	"fmt"
	"strings"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/files"
	"monsterm/engine/internal/base/text"
	"monsterm/engine/internal/content"
	"monsterm/engine/internal/content/kinds"
	"monsterm/engine/internal/content/mapfile"
)

// Catalog is all that a project has, the built-in files and the examples included.
type Catalog struct {
	Maps    []Listing `json:"maps"`
	Races   []Listing `json:"races"`
	Items   []Listing `json:"items"`
	Terrain []Listing `json:"terrain"`
	Minds   []Listing `json:"minds"`
	Games   []Listing `json:"games"`
	Actions []Listing `json:"actions"`
	Effects []Listing `json:"effects"`
	Modules []Listing `json:"modules"`

	Examples []Listing `json:"examples"`
}

// Listing is one file of a Catalog.
type Listing struct {
	Name  string `json:"name"`
	Char  string `json:"char,omitempty"`
	About string `json:"about"`
	File  string `json:"file,omitempty"`  // "" for an embedded one
	Fault string `json:"fault,omitempty"` // why it cannot be used
}

// ReadCatalog reads every file, for what it says about itself.
func ReadCatalog(p *content.Project) Catalog {
	registry := kinds.Read(p)
	list := func(folder content.Folder) []Listing {
		listings := []Listing{}
		for _, entry := range p.List(folder) {
			l := Listing{Name: entry.Name}
			if entry.OnDisk {
				l.File = entry.File
			}
			if err := describe(p, &l, folder, entry, registry); err != nil {
				l.Fault = fault.All(err)[0].Message()
			}
			listings = append(listings, l)
		}
		return listings
	}
	return Catalog{
		Maps:    list(content.Maps),
		Races:   list(content.Races),
		Items:   list(content.Items),
		Terrain: list(content.Terrains),
		Minds:   list(content.Minds),
		Games:   list(content.Games),
		Actions: list(content.Actions),
		Effects: list(content.Effects),
		Modules: list(content.Modules),

		Examples: listExamples(p.Disk),
	}
}

func listExamples(disk files.Disk) (listings []Listing) {
	for _, name := range content.Examples() {
		l := Listing{Name: name}
		example, _, err := content.OpenExample(disk, name)
		if err == nil {
			err = describe(example, &l, content.Maps, example.Exact(content.Maps, name), nil)
		}
		if err != nil {
			l.Fault = fault.All(err)[0].Message()
		}
		listings = append(listings, l)
	}
	return listings
}

// describe fills in what a file says about itself.
func describe(
	p *content.Project, l *Listing, folder content.Folder, entry content.Entry, registry *kinds.Registry,
) error {
	if folder.Extension == content.Races.Extension {
		kind, err := registry.Named(entry.Name, folder)
		if err == nil {
			l.Char, l.About = string(kind.Char()), kind.About
		}
		return err
	}
	file, err := entry.Read()
	if err != nil || folder != content.Maps {
		l.About = openingComment(file.Text)
		return err
	}
	level, err := mapfile.Read(p, file, nil)
	if err == nil {
		l.About = cmp.Or(level.About, level.Title)
	}
	return err
}

// openingComment is a script's first line, if that is a comment.
func openingComment(source string) string {
	first, _, _ := strings.Cut(strings.TrimSpace(source), "\n")
	if comment, ok := strings.CutPrefix(first, "-- "); ok {
		return comment
	}
	return ""
}

func (c Catalog) String() string { return strings.TrimPrefix(text.Table(c.write), "\n") }

func (c Catalog) write(table *strings.Builder) {
	folders := [][]Listing{
		c.Maps, c.Examples, c.Races, c.Items, c.Terrain, c.Minds, c.Games, c.Actions, c.Effects, c.Modules,
	}
	headings := []string{
		"Maps", "Examples", "Races", "Items", "Terrain", "Minds", "Games", "Actions", "Effects", "Modules",
	}
	for i, heading := range headings {
		if len(folders[i]) > 0 {
			fmt.Fprintf(table, "\n%s\n", heading)
		}
		for _, l := range folders[i] {
			about := text.Shorten(l.About, 200)
			if l.Fault != "" {
				about = "Broken: " + l.Fault
			}
			if l.File != "" {
				about = strings.TrimSpace(about + " (" + l.File + ")")
			}
			label := strings.TrimSpace(l.Char + " " + l.Name)
			fmt.Fprintf(table, "  %s\t%s\n", label, strings.Join(strings.Fields(about), " "))
		}
	}
}
