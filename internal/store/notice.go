package store

import (
	"errors"
	"fmt"
	"sync"
	"syscall"

	"snake/internal/lang"
	"snake/internal/textfile"
)

var (
	noticeUnsaved    = lang.Mark("Cannot save, so changes last only until you quit: %s")
	noticeUnreadable = lang.Mark("Cannot read %s")
	noticeSetAside   = lang.Mark("%s could not be read, and is kept as %s")
	noticeNewer      = lang.Mark("%s is from a newer version of the game. It is left as it is, and not saved to")
	noticeBadSetting = lang.Mark("Setting ignored: %s")
)

// notices holds what the player has yet to be told. They are translated late,
// because the first ones come before the language is known.
type notices struct {
	mu      sync.Mutex
	waiting []notice
	told    map[string]bool
}

type notice struct {
	format string
	args   []any
}

// Notices takes the messages for the player that have come up since the last
// call, in the player's language. Each is given once.
func (s *Store) Notices() []string {
	s.notices.mu.Lock()
	defer s.notices.mu.Unlock()
	var texts []string
	for _, notice := range s.notices.waiting {
		texts = append(texts, textfile.Printable(fmt.Sprintf(lang.Of(notice.format), notice.args...)))
	}
	s.notices.waiting = nil
	return texts
}

func (s *Store) notify(format string, args ...any) {
	s.notices.add(fmt.Sprintf(format, args...), notice{format, args})
}

// NotifyUnread tells the player, once, why a file of the folder could not be read.
func (s *Store) NotifyUnread(name string, err error) {
	if errors.Is(err, ErrNewer) {
		s.notify(noticeNewer, name)
	} else {
		s.notify(noticeUnreadable, err)
	}
}

// notifyUnsaved reports each cause once, since a full disk fails every write with the same error.
func (s *Store) notifyUnsaved(err error) {
	cause := err
	if errno, ok := errors.AsType[syscall.Errno](err); ok {
		cause = errno
	} else if fileErr, ok := errors.AsType[*textfile.Error](err); ok {
		cause = fileErr.Err
	}
	s.notices.add(noticeUnsaved+cause.Error(), notice{noticeUnsaved, []any{err}})
}

func (n *notices) add(key string, notice notice) {
	n.mu.Lock()
	defer n.mu.Unlock()
	if n.told[key] {
		return
	}
	if n.told == nil {
		n.told = map[string]bool{}
	}
	n.told[key] = true
	n.waiting = append(n.waiting, notice)
}
