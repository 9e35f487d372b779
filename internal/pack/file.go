package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"time"
)

type file struct {
	name       string // with forward slashes
	data       []byte
	executable bool
}

func (f file) mode() fs.FileMode {
	if f.executable {
		return 0o755
	}
	return 0o644
}

// inFolder returns the files, moved into a folder.
func inFolder(folder string, files []file) (moved []file) {
	for _, f := range files {
		f.name = path.Join(folder, f.name)
		moved = append(moved, f)
	}
	return moved
}

// writeFiles sets each mode itself, so that the builder's umask cannot reach a package.
func writeFiles(dir string, files []file) error {
	for _, f := range files {
		name := filepath.Join(dir, f.name)
		err := errors.Join(os.MkdirAll(filepath.Dir(name), 0o755), os.WriteFile(name, f.data, f.mode()), os.Chmod(name, f.mode()))
		for folder := path.Dir(f.name); folder != "." && err == nil; folder = path.Dir(folder) {
			err = os.Chmod(filepath.Join(dir, folder), 0o755)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// A format is a kind of archive.
type format struct {
	extension string
	pack      func([]file) ([]byte, error)
}

var (
	tarFormat = format{".tar.gz", packTar}
	zipFormat = format{".zip", packZip}
)

func packTar(files []file) ([]byte, error) {
	var out bytes.Buffer
	compressor := gzip.NewWriter(&out)
	archive := tar.NewWriter(compressor)
	for _, f := range files {
		header := tar.Header{Name: f.name, Size: int64(len(f.data)), Mode: int64(f.mode()), ModTime: time.Now().Truncate(time.Second)}
		if err := archive.WriteHeader(&header); err != nil {
			return nil, err
		}
		if _, err := archive.Write(f.data); err != nil {
			return nil, err
		}
	}
	err := errors.Join(archive.Close(), compressor.Close())
	return out.Bytes(), err
}

func packZip(files []file) ([]byte, error) {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, f := range files {
		header := zip.FileHeader{Name: f.name, Method: zip.Deflate, Modified: time.Now()}
		header.SetMode(f.mode())
		entry, err := archive.CreateHeader(&header)
		if err != nil {
			return nil, err
		}
		if _, err := entry.Write(f.data); err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return out.Bytes(), err
}
