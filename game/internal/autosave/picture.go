package autosave

import (
	"crypto/sha256"
	"encoding/hex"
	"path/filepath"

	"knockback/game/internal/disk"
	"knockback/game/internal/save"
)

// A picture lies beside the autosaves, in a file named for its contents.
type picture struct {
	Name string `json:"name"`
	Sum  string `json:"sha256"`
}

const pictureFolder = "pictures"

func sumOf(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])
}

func (p picture) path(folder string) string { return filepath.Join(folder, pictureFolder, p.Sum) }

func (p picture) record() save.Record {
	record, _ := save.Encode(save.PictureSum, p) // Two strings always encode.
	return record
}

func (p picture) read(d disk.Disk, folder string) (data []byte, found bool) {
	sum, err := hex.DecodeString(p.Sum)
	if err != nil || len(sum) != sha256.Size {
		return nil, false
	}
	data, err = d.Read(p.path(folder), disk.LargestFile)
	return data, err == nil && sumOf(data) == p.Sum
}
