# The AVX-512 VBMI2 kernel. qemu can't emulate it, so on a CPU that lacks it the tests run on
# a bare Linux kernel in Bochs. That is slow, so there they take a sample of their cases.
target=x86_64-unknown-linux-gnu
export EXPECTED_KERNEL="AVX-512 VBMI2"
if grep -q avx512_vbmi2 /proc/cpuinfo; then
    kernel_tests $target
    exit
fi

need bochs:bochs xorriso:xorriso cpio:cpio script:bsdutils /var/lib/dpkg/info/busybox-static.list:busybox-static \
    /usr/share/bochs/BIOS-bochs-latest:bochsbios /usr/share/vgabios/vgabios.bin:vgabios \
    /usr/lib/x86_64-linux-gnu/bochs/plugins/libbx_term_gui.so:bochs-term \
    /usr/lib/ISOLINUX/isolinux.bin:isolinux /usr/lib/syslinux/modules/bios/ldlinux.c32:syslinux-common
if [ ! -f "$tools/vmlinuz" ]; then
    mkdir -p "$tools/linux"
    as_root apt-get update -qq
    image=$(apt-cache depends linux-image-cloud-amd64 | awk '/Depends: linux-image/ { print $2 }')
    (cd "$tools/linux" && apt-get download -qq "$image" && dpkg-deb -x ./*.deb . && mv boot/vmlinuz-* ../vmlinuz)
    rm -r "$tools/linux"
fi

guest=$(mktemp -d)
trap 'rm -rf "$guest"' EXIT
mkdir "$guest/iso"
# The runner is given the test program, and only copies it. Bochs 2.7 gets `vpexpandb` wrong if its
# source is in memory, so the compiler is told not to fold loads into instructions.
flags="-C target-feature=+crt-static -C llvm-args=-disable-spill-fusing"
CARGO_TARGET_DIR=$PWD/target/static RUSTFLAGS=$flags \
    CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_RUNNER="install -s -t $guest" kernel_tests $target
cd "$guest"
mv slashfmt_runtime-* tests
cp "$(command -v busybox)" busybox
cat > init <<END
#!/busybox sh
KERNEL_TEST_STRIDE=11 EXPECTED_KERNEL="$EXPECTED_KERNEL" /tests escape::kernel --color never
echo finished
/busybox sleep 1000
END
chmod +x init
printf '%s\n' init tests busybox | cpio --quiet -o -H newc > iso/initrd
cp "$tools/vmlinuz" /usr/lib/ISOLINUX/isolinux.bin /usr/lib/syslinux/modules/bios/ldlinux.c32 iso

# Bochs 2.7 misreports the size of compacted XSAVE state, and Linux would then turn AVX off.
cat > iso/isolinux.cfg <<END
default tests
label tests
kernel vmlinuz
append initrd=initrd console=ttyS0,115200 quiet mitigations=off cryptomgr.notests clearcpuid=xsaves,xsavec,fsrm,pku
END
xorriso -as mkisofs -quiet -o guest.iso -b isolinux.bin -no-emul-boot -boot-load-size 4 -boot-info-table iso
cat > bochsrc <<END
cpu: model=tigerlake, ips=200000000
megs: 256
romimage: file=/usr/share/bochs/BIOS-bochs-latest
vgaromimage: file=/usr/share/vgabios/vgabios.bin
ata0-master: type=cdrom, path=guest.iso, status=inserted
boot: cdrom
com1: enabled=1, mode=file, dev=serial
display_library: term
sound: driver=dummy
speaker: enabled=0
log: /dev/null
END

# Debian's Bochs starts in its debugger and needs a terminal.
echo continue > commands
touch serial
TERM=vt100 timeout 1200 script -qec "bochs -q -f bochsrc -rc commands" screen < /dev/null > /dev/null &
emulator=$!
while kill -0 $emulator 2> /dev/null && ! grep -q '^finished\|Kernel panic' serial; do sleep 1; done
kill $emulator 2> /dev/null || tail screen
cat serial
grep -q '^test result: ok\. [1-9]' serial
