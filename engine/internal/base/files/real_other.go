//go:build !windows

package files

// deleteOnClose is needed only on Windows, which removes no file while it is open.
const deleteOnClose = 0
