package link

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"quadrille/engine/link/internal/pack"
)

// The body of a payload is the format's version and then sections, each a tag
// and counted digits.
const (
	version = '1'

	headTag   = 'H' // kind, id, setup and what the kind adds; first in every version
	boardTag  = 'B' // the text of a board that is not built in; one for each such setup
	logTag    = 'L' // a log; one for each game
	roomTag   = 'R' // the key and the relay of a live game's room
	queuesTag = 'A' // moves given in advance
	ordersTag = 'O' // the orders of a simultaneous game by link
	briefTag  = 'T' // no digits; the orders count for one turn
	secretTag = 'S' // the seat and secret of a Seat link
)

// An Encoder does what [Encode] does. The zero value is ready.
type Encoder struct{}

// Encode is the function [Encode].
func (*Encoder) Encode(r Record) (string, error) { return Encode(r) }

// Encode returns the payload of a record. It fails past the limits of a link.
func Encode(r Record) (string, error) {
	if err := r.check(); err != nil {
		return "", err
	}
	body := []byte{version}
	add := func(tag byte, digits string) { body = append(append(body, tag), counted(digits)...) }

	c := pack.NewWriter()
	if r.codeHead(c); c.Err() != nil {
		return "", fmt.Errorf("the setup does not fit a link: %w", c.Err())
	}
	add(headTag, c.Finish())
	for _, setup := range r.setups() {
		if setup.BoardText != "" {
			digits, err := packBoard(setup.BoardText, nil)
			if err != nil {
				return "", err
			}
			add(boardTag, digits)
		}
	}
	for _, log := range r.Logs {
		add(logTag, string(log))
	}
	if r.hasRoom() && r.Post.Room.Key != "" {
		add(roomTag, r.Post.Room.digits())
	}
	if r.byPost() && r.Post.hasQueues() {
		digits, err := r.Post.queues()
		if err != nil {
			return "", err
		}
		add(queuesTag, digits)
	}
	if r.byPost() && r.Post.Plan > 0 {
		add(ordersTag, r.Post.orders())
	}
	if r.byPost() && r.Post.Brief {
		add(briefTag, "")
	}
	if r.Kind == Seat {
		add(secretTag, count(r.Seat)+r.Secret)
	}

	payload := wrap(string(body))
	if len(payload) > MaxPayload {
		return "", errPayloadLimit
	}
	if leadingDigits(payload) != payload {
		return "", errors.New("a log, order or secret has more than letters and digits")
	}
	return payload, nil
}

// Decode reads the payload at the start of text. What follows a whole payload,
// such as a full stop, is ignored.
func Decode(text string) (Record, error) { return DecodeWith(text, nil) }

// DecodeWith is [Decode] with reports of its progress through a large board.
func DecodeWith(text string, progress Progress) (Record, error) {
	body, err := unwrap(text)
	if err != nil {
		return Record{}, err
	}
	return decodeBody(body, progress)
}

func decodeBody(body string, progress Progress) (Record, error) {
	if body != "" && body[0] > version {
		return Record{}, ErrNewer
	}
	if !strings.HasPrefix(body, string([]byte{version, headTag})) {
		return Record{}, ErrAltered
	}
	var r Record
	var seen []byte
	for rest := body[1:]; rest != ""; {
		tag := rest[0]
		digits, after, ok := cutCounted(rest[1:])
		repeats := tag == logTag || tag == boardTag && r.Contest.nextDrawn() != nil
		if !ok || !repeats && slices.Contains(seen, tag) || len(r.Logs) > max(MaxGames, len(r.Contest.Runs)) {
			return Record{}, ErrAltered
		}
		if err := r.decodeSection(tag, digits, progress); err != nil {
			return Record{}, err
		}
		seen, rest = append(seen, tag), after
	}
	if err := r.check(); err != nil {
		return Record{}, err
	}
	return r, nil
}

func (r *Record) decodeSection(tag byte, digits string, progress Progress) (err error) {
	ok := true
	switch tag {
	case headTag:
		c := pack.NewReader(digits)
		r.codeHead(c)
		return readError(c)
	case boardTag:
		setup := cmp.Or(r.Contest.nextDrawn(), &r.Setup)
		ok = r.Kind != Group || setup != &r.Setup
		setup.BoardText, err = readBoard(digits, progress)
	case logTag:
		r.Logs = append(r.Logs, Log(digits))
	case roomTag:
		ok, err = r.hasRoom(), r.Post.Room.read(digits)
	case queuesTag:
		ok, err = r.byPost(), r.Post.readQueues(digits)
	case briefTag:
		ok, r.Post.Brief = r.byPost() && digits == "", true
	case ordersTag:
		ok = r.byPost() && r.Post.readOrders(digits)
	case secretTag:
		r.Seat, r.Secret, ok = cutCount(digits)
		ok = ok && r.Kind == Seat
	default:
		return ErrNewer
	}
	if !ok {
		return ErrAltered
	}
	return err
}

// readError is a reader's error as one of the reasons why a link does not open.
func readError(c *pack.Coder) error {
	if c.Err() == pack.ErrCorrupt {
		return fmt.Errorf("%w: %w", ErrAltered, c.Err())
	}
	return c.Err()
}
