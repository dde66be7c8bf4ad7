// Package view draws state into a Frame of cells, or writes it as JSON. It
// changes no world, and knows no terminal: whoever has a Frame shows it.
package view

import (
	"monsterm/engine"
	"monsterm/engine/internal/base/text"
	"monsterm/engine/internal/ui/screen"
)

// The inks of everything that is not the map.
var (
	inkPlain    = screen.Plain
	inkDim      = screen.Dim
	inkFresh    = screen.Ink{Fore: engine.BrightWhite, Back: engine.Black}
	inkStatus   = screen.Ink{Fore: engine.BrightWhite, Back: engine.Blue}
	inkBar      = screen.Ink{Fore: engine.Black, Back: engine.Cyan}
	inkBarKey   = screen.Ink{Fore: engine.BrightWhite, Back: engine.Cyan}
	inkBox      = screen.Ink{Fore: engine.White, Back: engine.Blue}
	inkBoxTitle = screen.Ink{Fore: engine.Yellow, Back: engine.Blue}
	inkBoxText  = screen.Ink{Fore: engine.BrightWhite, Back: engine.Blue}
	inkChosen   = screen.Ink{Fore: engine.Black, Back: engine.White}
	inkNotice   = screen.Ink{Fore: engine.Yellow, Back: engine.Black}
	inkFault    = screen.Ink{Fore: engine.LightRed, Back: engine.Black}
)

// tinted is an ink in the colour of that name. It stays as it is for "", and for the colour of its background.
func tinted(ink screen.Ink, colorName string) screen.Ink {
	for color := range engine.BrightWhite + 1 {
		if color.String() == colorName && color != ink.Back {
			ink.Fore = color
		}
	}
	return ink
}

func width(s string) int { return len(text.Cells(s)) }
