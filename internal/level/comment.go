package level

import (
	"regexp"
	"strings"
)

var (
	// slashComment starts a line or follows a space, so the slashes of a URL are none.
	slashComment = regexp.MustCompile(`(^|\s)//`)
	// hashComment is "# some words" or "#key:". Since # is also a wall, it counts only above the grid.
	hashComment = regexp.MustCompile(`^#+( .*(\p{Ll}{2}|[\p{Lo}\x{FFFD}])|\pL+:)`)
)

// codeFence comes along with a level that is pasted from a chat.
const codeFence = "```"

// cutComment splits a trimmed line into its content and its comment, either of which may be "".
func cutComment(text string, aboveGrid bool) (content, comment string) {
	if strings.HasPrefix(text, codeFence) {
		return "", ""
	}
	if aboveGrid && hashComment.MatchString(text) && !strings.HasSuffix(text, "#") {
		return "", text
	}
	if !strings.Contains(text, "//") { // far quicker than the search below
		return text, ""
	}
	at := slashComment.FindStringIndex(text)
	if at == nil || isFreeText(text[:at[0]]) {
		return text, ""
	}
	return strings.TrimSpace(text[:at[0]]), strings.TrimSpace(text[at[0]:])
}
