package files

import "golang.org/x/sys/windows"

const deleteOnClose = windows.O_FILE_FLAG_DELETE_ON_CLOSE
