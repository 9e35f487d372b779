package main

import (
	"bytes"
	"errors"
	"image"

	"github.com/tc-hib/winres"
	"github.com/tc-hib/winres/version"

	"snake/internal/sprite"
)

// forWindows has two programs, since one either always gets a console or is
// never waited for by a shell.
func (r release) forWindows() ([]file, error) {
	windowed, err := r.compile(r.version, r.web, "-H=windowsgui")
	if err != nil {
		return nil, err
	}
	programs := []file{{name: "Raspberry Snake.exe", data: windowed, executable: true}, {name: "snake.exe", data: r.program, executable: true}}
	for i, program := range programs {
		if programs[i].data, err = r.withResources(program.data); err != nil {
			return nil, err
		}
	}
	return r.archive(zipFormat, programs...)
}

// withResources gives a program the icon, the name and the version that Windows shows for it.
func (r release) withResources(program []byte) ([]byte, error) {
	var pictures []image.Image
	for _, size := range []int{16, 24, 32, 48, 64, 256} {
		pictures = append(pictures, sprite.Icon(size))
	}
	icon, err := winres.NewIconFromImages(pictures)
	if err != nil {
		return nil, err
	}
	var info version.Info
	info.SetFileVersion(r.version)
	info.SetProductVersion(r.version)
	err = errors.Join(
		info.Set(version.LangNeutral, version.ProductName, "Raspberry Snake"),
		info.Set(version.LangNeutral, version.FileDescription, "Raspberry Snake"),
	)
	var set winres.ResourceSet
	set.SetVersionInfo(info)
	var out bytes.Buffer
	err = errors.Join(err, set.SetIcon(winres.ID(1), icon), set.WriteToEXE(&out, bytes.NewReader(program)))
	return out.Bytes(), err
}
