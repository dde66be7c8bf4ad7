// Package browser is the Screen of a web page. The program runs in a worker, and all that passes between it and the
// page is the messages here. The page's side of them is in web/site/page. It knows no game.
//
// It is built only for GOOS=js.
package browser
